{
  description = "Reads crate numbers.";

  project = {
    python = [
      "3.11"
      "3.12"
    ];
    dependencies = [
      "av>=0.8"
      "boto3>=1.16"
      "fastapi>=4.18"
      "jinja2>=5.12"
      "numpy>=4.2"
      "onnxruntime>=0.3,<1.2"
      "opencv-python>=5.9"
      "requests>=1.1"
      "torch>=4.3"
      "transformers>=3.4,<3.7"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "hypothesis>=6.0"
      "moto>=1.4"
    ];
    dev = [ "ipython>=2.2" ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q3";
    groups = [ "test" ];
    overrides.torch.without = [
      "symbols"
      "tests"
    ];
  };
}
