export const example = {
  name: "Example study",
  questions: [
    { name: "meaning", prompt: "Which keeps the meaning of the original better?" },
    { name: "fluency", prompt: "Which reads more naturally?" },
  ],
  systems: ["blend", "lexical", "lexical-frequency"],
  sample: 8,
  seed: 1,
  max_edits: 1,
  text: `The council will begin the repairs next spring.
She bought a small house near the harbour.
Our guide showed us a quicker path to the summit.
The results were difficult to explain.
He quickly fixed the error in the report.
They need more time to finish the bridge.
The doctor gave her some useful advice.
A big crowd gathered outside the station.
The company hopes to cut its costs this year.
We chose the cheapest room in the hotel.
The children seemed happy with their gifts.
Heavy rain damaged several roads in the valley.`,
};
