{
  description = "Predicts harvests.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "click>=3.7"
      "fastapi>=4.15"
      "lightgbm>=4.12"
      "matplotlib>=0.7"
      "mlflow>=5.6"
      "numba>=3.8"
      "pandas>=3.11"
      "pyarrow>=3.12"
      "scikit-learn>=5.12"
      "sentry-sdk>=1.14"
      "typing-extensions>=4.14"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "hypothesis>=6.0"
      "faker>=2.6"
    ];
    dev = [ "mypy>=5.13" ];
  };

  deploy = {
    python = "3.13";
    updated = "2025-Q4";
  };
}
