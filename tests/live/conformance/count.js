// Prints how many tokens each of three tokenizers makes of standard input.
const text = require("fs").readFileSync(0, "utf8");
const tokenizers = ["gpt-tokenizer/encoding/o200k_base", "gpt-tokenizer/encoding/cl100k_base", "@anthropic-ai/tokenizer"];
console.log(JSON.stringify(tokenizers.map((name) => require(name).countTokens(text))));
