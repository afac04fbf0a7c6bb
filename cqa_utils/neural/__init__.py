"""Keras layers, batches and the trainer that every neural model shares.

Importing this package only sets the backends' options, which they read when Keras is imported.
"""

import ctypes
import os
import platform

from cqa_utils.machine import available_cores, has_fast_bfloat16
from cqa_utils.storage import cache_folder

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
# The recurrences are many small operations of ever-changing shape. oneDNN would build a kernel for
# each shape, malloc would hand each array back to the system, and splitting one operation over
# cores costs more than it gains; independent operations run side by side instead.
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
os.environ.setdefault("TF_CPU_ALLOCATOR_USE_BFC", "true")
os.environ.setdefault("TF_NUM_INTRAOP_THREADS", str(max(available_cores() // 4, 1)))
# Runs that share a GPU each take only the memory that they need.
os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
# With this, every seed and every later run reuses the first one's compiled steps.
os.environ.setdefault("JAX_COMPILATION_CACHE_DIR", str(cache_folder() / "jax"))


def prefer_large_operations(precision: str = "auto") -> None:
    """Set the process up for a transformer. Call it before Keras is imported."""
    cores = os.environ.get("OMP_NUM_THREADS") or str(available_cores())
    os.environ["TF_NUM_INTRAOP_THREADS"] = cores
    if precision == "auto" and not has_fast_bfloat16():
        # That means float32, in which oneDNN's large products are the faster ones.
        os.environ["TF_ENABLE_ONEDNN_OPTS"] = "1"
    if platform.libc_ver()[0] == "glibc":
        # XLA allocates a step's whole workspace anew. If malloc returns it to the system each time,
        # a fifth of training goes on page faults. These are malloc.h's M_ARENA_MAX, M_MMAP_MAX and
        # M_TRIM_THRESHOLD.
        for option, value in ((-8, 1), (-4, 0), (-1, 2**31 - 1)):
            ctypes.CDLL(None).mallopt(option, value)
