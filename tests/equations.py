"""Every network in plain NumPy, one pair at a time, as its paper writes it."""

import numpy as np
from scipy.special import expit, softmax

from cqa_utils.text.tokens import EMPTY, END, spell


class Equations:
    def __init__(self, ranker):
        self.model, self.pipeline = ranker.model, ranker.pipeline

    def score(self, name, subject, body, answer):
        question = [*(subject + body)[: self.pipeline.question_tokens], END]
        question = question if self.pipeline.end_token else question[:-1]
        answer = answer[: self.pipeline.answer_tokens] or [EMPTY]
        if name == "qcn":
            body = body[: self.pipeline.question_tokens] or [EMPTY]
            return self.qcn(*map(self.embed, (subject[:20] or [EMPTY], body, answer)))
        return getattr(self, name.replace("-", "_"))(self.embed(question), self.embed(answer))

    def weights(self, layer):
        return [weight.numpy().astype(float) for weight in self.model.get_layer(layer).weights]

    def dense(self, layer, x):
        kernel, *bias = self.weights(layer)
        return x @ kernel + sum(bias)

    def embed(self, text):
        words, layers = (
            self.pipeline.vectors.lookup(text, self.pipeline.unknown_words),
            {each.name for each in self.model.layers},
        )
        if "tuned_vectors" in layers:
            (table,), tuned = self.weights("tuned_vectors"), self.pipeline.tuned_words
            words = words + [
                table[tuned.index(w) + 1] if w in tuned else 0 * table[0] for w in text
            ]
        if "spelling" not in layers:
            return words
        table, *cells = self.weights("spelling")
        spelt = [table[spell(word[: self.pipeline.word_characters])] for word in text]
        ends = [np.r_[lstm(x, *cells[:3])[-1], lstm(x[::-1], *cells[3:])[-1]] for x in spelt]
        return np.hstack([words, ends])

    def read(self, layer, x):
        cells = self.weights(layer)
        backward = [lstm(x[::-1], *cells[3:])[::-1]] if cells[3:] else []
        return np.hstack([lstm(x, *cells[:3]), *backward])

    def qa_lstm(self, q, a):
        return cosine(self.read("encoder", q).max(0), self.read("encoder", a).max(0))

    def qa_lstm_cnn(self, q, a):
        windows = (window(self.read("encoder", x), 0, 1) for x in (q, a))
        return cosine(*(np.tanh(self.dense("filters", x)).max(0) for x in windows))

    def qa_lstm_attention(self, q, a):
        o_q, h = self.read("encoder", q).max(0), self.read("encoder", a)
        m = np.tanh(self.dense("from_answer", h) + self.dense("from_question", o_q))
        return cosine(o_q, (h * softmax(self.dense("energy", m), axis=0)).max(0))

    def esim(self, q, a):
        q, a, pooled = self.read("encoder", q), self.read("encoder", a), []
        for own, other in ((q, a), (a, q)):
            seen = softmax(own @ other.T, axis=1) @ other
            m = self.dense("compare", np.hstack([own, seen, own - seen, own * seen])).clip(0)
            v = self.read("compose", m)
            pooled += [v.mean(0), v.max(0)]
        return self.dense("classify", np.tanh(self.dense("hidden", np.hstack(pooled))))[0]

    def match_states(self, q, a):
        h_q, h_t = self.read("question_encoder", q), self.read("answer_encoder", a)
        w_q, w_t, w_m, w_e, from_answer, from_attended, from_state, bias = self.weights("match")
        h = c = np.zeros(len(w_m))
        for word in h_t:
            alpha = softmax(np.tanh(h_q @ w_q + word @ w_t + h @ w_m) @ w_e[:, 0])
            h, c = cell(alpha @ h_q @ from_attended + word @ from_answer + h @ from_state + bias, c)
            yield h

    def match_lstm(self, q, a):
        return self.dense("classify", list(self.match_states(q, a))[-1])[0]

    def enhanced_match_lstm(self, q, a):
        states = np.array(list(self.match_states(q, a)))
        return self.dense("classify", np.r_[states.mean(0), states.max(0)])[0]

    supervised_match_lstm = enhanced_match_lstm

    def qcn(self, subject, body, answer):
        s, b, c = (self.dense("project", x) for x in (subject, body, answer))
        parallel = ((s @ b.T) / (s * s).sum(1)[:, None])[..., None] * s[:, None]
        weights, fused = self.weights("condense"), []
        for part, (w, bias, w_f, b_f) in ((parallel, weights[:4]), (b - parallel, weights[4:])):
            seen = (softmax(bounded(part @ w + bias), axis=1) * b).sum(1)
            gate = expit(np.hstack([s, seen]) @ w_f + b_f)
            fused.append(gate * s + (1 - gate) * seen)
        s = self.dense("condensed", np.hstack(fused))
        c = window(c, 1, 1)
        c = expit(self.dense("gate", c)) * np.tanh(self.dense("gated", c))
        w_s, w_c, bias = self.weights("align")
        e, summaries = bounded((s @ w_s)[:, None] + c @ w_c + bias), []
        seen = (softmax(e, axis=1) * c).sum(1), (softmax(e, axis=0) * s[:, None]).sum(0)
        for name, both in zip(
            "qa", (np.hstack([s, seen[0]]), np.hstack([c, seen[1]])), strict=True
        ):
            energies = self.dense(f"{name}_energy", np.tanh(self.dense(f"{name}_hidden", both)))
            summaries.append((softmax(energies, axis=0) * both).sum(0))
        return self.dense("classify", self.dense("hidden", np.hstack(summaries)).clip(0))[0]

    def ecnu(self, q, a):
        q, a = (self.dense("filters", window(x, 1, 1)).clip(0).max(0) for x in (q, a))
        return self.dense("classify", self.dense("hidden", np.r_[q, a, q * a]).clip(0))[0]

    def exam_lstm_32(self, q, a):
        merged = self.read("question_lstm", q)[-1] + self.read("answer_lstm", a)[-1]
        return log_odds(self.dense("classify", merged))

    def answer_only(self, _, a):
        return log_odds(self.dense("classify", self.read("answer_lstm", a)[-1]))

    def flattened(self, q, a):
        """One dense layer on both sequences, joined and flattened."""
        (w_q, b_q), (w_a, b_a) = map(self.weights, ("classify_question", "classify_answer"))
        return log_odds(np.vstack([q, a]).ravel() @ np.vstack([w_q, w_a]) + b_q + b_a)

    def padded(self, name, states):
        return np.pad(states, [(0, getattr(self.pipeline, f"{name}_tokens") - len(states)), (0, 0)])

    def exam_cnn_100(self, q, a):
        pooled = []
        for name, x in (("question", q), ("answer", a)):
            h = self.padded(name, self.read(f"{name}_lstm", x))
            c = np.array(
                [self.dense(f"{name}_filters", h[t : t + 3].ravel()) for t in range(len(h) - 2)]
            )
            c[len(x) :] = 0
            pooled.append(c.clip(0)[: len(c) // 2 * 2].reshape(len(c) // 2, 2, -1).max(1))
        return self.flattened(*pooled)

    def exam_attention(self, q, a, top=""):
        h_q, h_a = self.read(f"question_lstm{top}", q), self.read(f"answer_lstm{top}", a)
        m = np.tanh(self.dense("from_answer", h_a) + self.dense("from_question", h_q[-1]))
        weighted = h_a * softmax(self.dense("energy", m), axis=0)
        return self.flattened(self.padded("question", h_q), self.padded("answer", weighted))

    def exam_two_layer(self, q, a):
        return self.exam_attention(self.read("question_lstm", q), self.read("answer_lstm", a), "_2")

    exam_lstm_64, exam_cnn_200 = exam_lstm_32, exam_cnn_100


def log_odds(logits):
    wrong, right = softmax(logits)
    return np.log(right / wrong)


def cell(z, c):
    i, f, g, o = np.split(z, 4)
    c = expit(f) * c + expit(i) * np.tanh(g)
    return expit(o) * np.tanh(c), c


def lstm(xs, kernel, recurrent, bias):
    h = c = np.zeros(len(recurrent))
    states = []
    for x in xs:
        h, c = cell(x @ kernel + h @ recurrent + bias, c)
        states.append(h)
    return np.array(states)


def window(x, before, after):
    padded = np.pad(x, [(before, after), (0, 0)])
    return np.hstack([padded[at : at + len(x)] for at in range(before + after + 1)])


def cosine(a, b):
    return a @ b / np.linalg.norm(a) / np.linalg.norm(b)


def bounded(energies):
    return 5 * np.tanh(energies / 5)


def thread_head(model, vectors, logits, cues, context):
    """Notebook 07's second stage, on one thread with authors."""

    def dense(name, x):
        kernel, bias = model.get_layer(name).get_weights()
        return x @ kernel.reshape(-1, len(bias)) + bias

    def silu(x):
        return x * expit(x)

    h = silu(dense("join", np.hstack([dense("summarise", vectors), logits, cues, context])))
    *heads, out, out_bias = model.get_layer("rivals").get_weights()
    q, k, v = (
        np.einsum("ad,dhe->hae", h, w) + b[:, None]
        for w, b in zip(heads[::2], heads[1::2], strict=True)
    )
    seen = softmax(q @ k.swapaxes(1, 2) / np.sqrt(q.shape[2]), axis=2) @ v
    g = h + dense("neighbours", window(h, 1, 1)) + np.einsum("hae,hed->ad", seen, out) + out_bias
    return (logits + dense("correct", silu(dense("hidden", g))))[:, 0]
