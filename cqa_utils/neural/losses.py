"""Losses over a batch's scores [pairs, 1]. A target is [label, thread]; label -1 marks padding."""

from collections.abc import Callable

from keras import ops

from cqa_utils.neural.backend import Tensor

Loss = Callable[[Tensor, Tensor], Tensor]


def cross_entropy(targets: Tensor, logits: Tensor) -> Tensor:
    """The first term of equation 5. A label may lie between 0 and 1."""
    labels = targets[:, :1]
    return _mean(labels * ops.softplus(-logits) + (1 - labels) * ops.softplus(logits), labels >= 0)


def listwise(targets: Tensor, scores: Tensor) -> Tensor:
    """Each good answer's cross-entropy in a softmax with its question's worse answers.

    With one right option, that is the usual softmax over an exam's options.
    """
    labels, threads = targets[:, :1], targets[:, 1:]
    rivals = ops.logical_and(
        ops.equal(threads, ops.transpose(threads)), ops.transpose(labels) < 0.5
    )
    margins = ops.where(rivals, ops.transpose(scores) - scores, -1e9)
    return _mean(ops.softplus(ops.logsumexp(margins, axis=1, keepdims=True)), labels >= 0.5)


def pairwise_hinge(margin: float) -> Loss:
    """max(0, margin - good score + bad score), over each good and bad answer to one question."""

    def hinge(targets: Tensor, scores: Tensor) -> Tensor:
        labels, threads = targets[:, :1], targets[:, 1:]
        ordered = ops.logical_and(ops.equal(labels, 1), ops.equal(ops.transpose(labels), 0))
        rivals = ops.logical_and(ordered, ops.equal(threads, ops.transpose(threads)))
        return _mean(ops.relu(margin - scores + ops.transpose(scores)), rivals)

    return hinge


def _mean(values: Tensor, counted: Tensor) -> Tensor:
    weights = ops.cast(counted, "float32")
    return ops.sum(values * weights) / ops.maximum(ops.sum(weights), 1.0)
