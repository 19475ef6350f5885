{
  description = "Predicts picking hours.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.14"
      "numba>=3.8"
      "onnxruntime>=0.1"
      "opentelemetry>=1.10"
      "pandas>=3.11,<4.0"
      "prophet>=4.6"
      "scikit-learn>=5.12"
      "spacy>=5.7,<5.12"
      "statsmodels>=5.10,<5.14"
      "typing-extensions>=4.14"
      "urllib3>=0.8"
    ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "moto>=1.5"
    ];
    dev = [
      "ipython>=2.4"
      "ruff>=1.9"
    ];
  };

  deploy = {
    python = "3.13";
    updated = "2025-Q3";
    overrides.statsmodels.without = [ "tests" ];
  };
}
