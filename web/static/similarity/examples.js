export const STORY = [
  "The ship left the harbour at dawn.",
  "Her crew hoisted the sails, and the captain steered for the open sea.",
  "By noon a gale was driving waves across the deck.",
  "The sailors fought the wind until the storm had passed.",
  "Banks raised their interest rates again last year.",
  "Loans now cost more, and many firms have put off investment.",
  "Economists expect prices to fall as the market slows.",
].join(" ");

export const ANSWERS = [
  "Water expands as it freezes, so ice is less dense than the liquid.",
  "Frozen water has a lower density.",
  "Water expands when it turns to ice.",
  "Because it is very cold.",
  "I was away that week.",
].join("\n");

export const NOTES = [
  "The doctor examined the patient and prescribed medicine for her fever.",
  "A nurse on the night ward checks each patient and records any fever or pain.",
  "The surgeon told the patient that the wound would heal after a week in hospital.",
  "A vaccine trains the body to fight a disease before the infection can spread.",
  "The hospital hired another doctor and a nurse when the infection reached the town.",
  "This medicine eases the pain, but only rest will cure the disease and close the wound.",
  "The captain kept the ship in the harbour until the storm had blown over.",
  "At dawn the crew raised the anchor, and the ship sailed out on the tide.",
  "A sailor learns to read the wind, the tide and the colour of the sea.",
  "The storm tore a sail and washed half of the cargo from the deck into the sea.",
  "Fishing boats crowd the harbour whenever a strong wind blows along the coast.",
  "The captain ordered the crew to drop anchor off the coast and unload the cargo.",
  "Knead the flour with water and salt, and let the dough rise before you bake the bread.",
  "Melt the butter in a pan, add the onions, and cook them slowly with a little salt.",
  "The cook served onion soup with fresh bread and a slice of cheese.",
  "Beat the eggs with sugar and butter, fold in the flour, and bake the cake in a hot oven.",
  "A good soup needs little more than water, vegetables and an hour in the pan.",
  "Cover the dough with cheese and eggs, and leave it in the oven until it browns.",
  "The judge told the jury to weigh the evidence and to ignore the newspapers.",
  "Her lawyer asked the witness where he had been on the night of the crime.",
  "The court found too little evidence of a crime, and the prisoner went free.",
  "After a long trial the jury gave its verdict, and the judge passed sentence.",
  "A witness who lies in court breaks the law and may face a trial of his own.",
  "The lawyer for the prisoner appealed against the verdict on a point of law.",
];
