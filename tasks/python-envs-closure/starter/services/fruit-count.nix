{
  description = "Counts apples on trees.";

  project = {
    python = [ "3.11" ];
    dependencies = [
      "numpy>=4.2"
      "onnxruntime>=0.3"
      "opencv-python>=5.10"
      "pillow>=2.8"
      "requests>=1.1"
      "scikit-image>=4.13"
      "sentry-sdk>=1.14"
      "torch>=4.2"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "hypothesis>=5.0"
      "faker>=2.3"
    ];
    dev = [
      "jupyterlab>=0.11,<0.16"
      "ruff>=1.7,<1.13"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q3";
    groups = [ "test" ];
    tools = [
      "strace"
      "postgresql"
    ];
  };
}
