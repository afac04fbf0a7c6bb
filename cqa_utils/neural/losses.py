"""Losses over a batch's scores [pairs, 1]. A target is [label, thread]; label -1 marks padding."""

from collections.abc import Callable

from keras import ops

from cqa_utils.neural.backend import Tensor

Loss = Callable[[Tensor, Tensor], Tensor]


def cross_entropy(targets: Tensor, logits: Tensor) -> Tensor:
    """The first term of equation 5."""
    labels = targets[:, :1]
    return _mean(ops.softplus(logits * (1 - 2 * labels)), labels >= 0)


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
