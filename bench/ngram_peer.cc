// KenLM's side of ngram.py, with its probing table. It mirrors ngram/main.go.
//
//   ngram_peer ARPA BINARY       compiles a model
//   ngram_peer BINARY TEXT MODE  prints the nanoseconds that a word took, and each sentence's score
#include <chrono>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "lm/model.hh"

using lm::ngram::ProbingModel;

template <class Words, class Number>
double Score(const ProbingModel &model, const Words &words, Number number) {
  lm::ngram::State states[2];
  const lm::ngram::State *in = &model.BeginSentenceState();
  double total = 0;
  int turn = 0;
  for (const auto &word : words) {
    total += model.FullScore(*in, number(word), states[turn]).prob;
    in = &states[turn];
    turn ^= 1;
  }
  return total + model.FullScore(*in, model.GetVocabulary().EndSentence(), states[turn]).prob;
}

int main(int argc, char **argv) {
  lm::ngram::Config config;
  config.messages = nullptr;
  if (argc == 3) {
    config.write_mmap = argv[2];
    ProbingModel compiled(argv[1], config);
    return 0;
  }
  const ProbingModel model(argv[1], config);
  const auto index = [&](const std::string &token) { return model.GetVocabulary().Index(token); };
  std::vector<std::vector<std::string>> sentences;
  std::vector<std::vector<lm::WordIndex>> numbered;
  std::size_t queries = 0;
  std::ifstream text(argv[2]);
  for (std::string line; std::getline(text, line);) {
    std::istringstream tokens(line);
    sentences.emplace_back(std::istream_iterator<std::string>(tokens), std::istream_iterator<std::string>());
    queries += sentences.back().size() + 1;
  }
  for (const auto &sentence : sentences) {
    numbered.emplace_back();
    numbered.back().reserve(sentence.size());
    for (const auto &token : sentence) numbered.back().push_back(index(token));
  }
  const bool ids = std::string(argv[3]) == "ids";
  std::vector<double> scores(sentences.size());
  const auto start = std::chrono::steady_clock::now();
  for (std::size_t i = 0; i < scores.size(); ++i) {
    scores[i] = ids ? Score(model, numbered[i], [](lm::WordIndex w) { return w; }) : Score(model, sentences[i], index);
  }
  const std::chrono::duration<double, std::nano> elapsed = std::chrono::steady_clock::now() - start;
  std::printf("%f\n", elapsed.count() / queries);
  for (double score : scores) std::printf("%f\n", score);
}
