{
  description = "Translates for pickers.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "faiss>=2.7"
      "jinja2>=5.12"
      "numpy>=4.2,<5.3"
      "onnxruntime>=0.3,<1.2"
      "opencv-python>=5.10"
      "pyyaml>=1.7"
      "requests>=1.1,<1.2"
      "torch>=4.3"
      "torchvision>=2.11,<3.0"
      "transformers>=3.4"
    ];
  };

  groups = {
    test = [
      "pytest>=1.3"
      "faker>=2.1,<2.6"
      "hypothesis>=5.0"
    ];
    dev = [ "py-spy>=6.0" ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q2";
    tools = [
      "postgresql"
      "vim"
    ];
    overrides.onnxruntime.without = [
      "symbols"
      "tests"
    ];
  };
}
