{
  description = "Predicts flowering.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.17"
      "faiss>=2.8"
      "jinja2>=7.0"
      "onnxruntime>=1.0"
      "pandas>=3.10,<4.0"
      "prophet>=4.4"
      "protobuf>=5.10"
      "scikit-learn>=5.15"
      "statsmodels>=5.8"
      "tqdm>=4.14"
    ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "moto>=1.5"
      "faker>=2.3"
    ];
    dev = [ "ipython>=2.2" ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q3";
    pins = [
      "numpy>=5.3"
      "protobuf>=5.11"
    ];
  };
}
