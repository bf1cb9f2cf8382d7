export const example = `# Notes for new volunteers

The library opens at nine. We need a large number of helpers in order to keep it open on Sundays. The committee bought two new computers last year.

## At the desk

- Ask a colleague if you need help with the **loans system**.
- It is important to check every book prior to putting it back.
- The [house rules](rules.md) explain what to do when a reader makes a complaint.

Because the lift is very old, we often carry the boxes upstairs. A local firm repaired the roof in March. Children frequently ask difficult questions, so try to give them a quick answer.

\`\`\`
loans renew --card 1042
\`\`\`
`;

export const exampleVersions = {
  a: "The library opens at nine. The committee bought two new computers last year. Readers may keep a book for 14 days. A local firm repaired the roof. We do not charge children for late books. The garden is closed in winter.",
  b: "The library opens at nine. The committee purchased two new computers last year. Readers may keep a book for 21 days. The roof was repaired by a local firm. We charge children for late books. The garden is closed in winter. Dogs must wait outside.",
};
