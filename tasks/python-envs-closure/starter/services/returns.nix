{
  description = "Predicts complaints.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.10"
      "faiss>=2.4"
      "onnxruntime>=0.1"
      "pandas>=3.9,<3.11"
      "prophet>=4.4"
      "scikit-learn>=5.12,<5.16"
      "sentry-sdk>=1.14"
      "spacy>=5.7"
      "typing-extensions>=4.14"
      "xgboost>=5.0"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.6"
      "hypothesis>=2.8,<5.0"
      "faker>=2.0,<2.1"
    ];
    dev = [ "ruff>=1.6,<1.7" ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q3";
    groups = [ "dev" ];
    pins = [
      "certifi>=3.0,<4.0"
      "packaging>=5.15,<6.0"
    ];
  };
}
