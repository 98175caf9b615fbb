"""Text in, evidence out. Knows nothing of policy, storage or HTTP."""

import os

# ONNX Runtime would otherwise report to its maker. Only this variable, set before its import, stops that.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
