{
  description = "Finds bruises in infrared.";

  project = {
    python = [
      "3.11"
      "3.12"
    ];
    dependencies = [
      "av>=0.5"
      "click>=3.4"
      "faiss>=2.6"
      "fastapi>=4.16,<6.0"
      "librosa>=3.2,<3.8"
      "numpy>=4.2,<5.3"
      "packaging>=5.13,<6.0"
      "protobuf>=5.10"
      "torch>=4.2"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "faker>=2.0"
    ];
    dev = [
      "py-spy>=5.13,<8.0"
      "ipython>=2.1"
      "mypy>=5.8"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q1";
    overrides.av.without = [
      "symbols"
      "tests"
    ];
  };
}
