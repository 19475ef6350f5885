{
  description = "Predicts orders.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.12"
      "fastapi>=4.13"
      "lightgbm>=4.10,<4.12"
      "opentelemetry[grpc]>=1.8,<1.10"
      "pandas>=3.8,<3.11"
      "prophet>=4.3"
      "scikit-learn>=5.12,<5.16"
      "sentry-sdk>=1.14"
      "spacy>=5.7,<5.12"
      "urllib3>=0.9"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.5"
      "faker>=1.10"
      "hypothesis>=2.8,<5.0"
    ];
    dev = [
      "mypy>=5.8,<5.10"
      "jupyterlab>=0.9"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2024-Q2";
    pins = [ "typing-extensions>=4.14,<4.16" ];
    overrides.spacy.without = [ "symbols" ];
  };
}
