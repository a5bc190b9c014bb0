const namesIn = async (entry) =>
  Object.keys(await import(`../../../entries/${entry}.js`))
    .sort()
    .join(" ");

// Users rely on these names, so a change here needs an entry in the changelog.
test.each([
  [
    "index",
    `CodeswitchError InputError OutputError UsageError alignCorpus analyzeFile explainCodeSwitched formatDictionary
    generateCodeSwitched learnDictionary learnSwitchModel loadLanguage loadLanguageIdentifier loadRomanizer
    loadTextAnalyzer measureMixing mixingMetrics pipeCodeSwitched readDictionary renderReport shippedDictionary
    splitCodeSwitched streamCodeSwitched trainAnalyzer writeAlignments writeCodeSwitched writeReport writeSplits`,
  ],
  [
    "aligner",
    `CodeswitchError InputError OutputError UsageError loadAligner orientDictionary readDictionary shippedDictionary
    shippedLanguages trainAligner`,
  ],
  ["eval", "ServerError buildPrompts comparePerplexity meteorTokens rougeTokens scoreTranslations translateRequests"],
])("%s exports exactly these names", async (entry, names) => {
  expect(await namesIn(entry)).toBe(names.replace(/\s+/g, " "));
});
