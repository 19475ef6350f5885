{
  description = "Spots shops that may leave.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "click>=3.4"
      "faiss>=2.4"
      "mlflow>=5.6"
      "onnxruntime>=1.0"
      "opentelemetry[grpc]>=1.9"
      "pandas>=3.10,<3.11"
      "pyarrow>=3.12"
      "scikit-learn>=5.15"
      "spacy>=5.8,<5.12"
      "urllib3>=0.12"
    ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "faker>=2.1,<2.4"
    ];
    dev = [ "ruff>=1.9,<1.11" ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q2";
  };
}
