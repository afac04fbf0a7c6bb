"""From raw text to tokens, word vectors and the weights of the attention guide."""
