{
  description = "Suggests produce.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "fastapi>=4.15"
      "lightgbm>=4.12,<4.16"
      "mlflow>=5.6"
      "onnxruntime>=0.1"
      "packaging>=5.13"
      "pandas>=3.11"
      "pyyaml>=1.7"
      "scikit-learn>=5.12"
      "statsmodels>=5.10"
    ];
  };

  groups = {
    test = [ "pytest>=1.3" ];
    dev = [ "ruff>=1.11,<1.13" ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q3";
    pins = [ "typing-extensions>=5.0,<6.0" ];
    overrides.scikit-learn.without = [ "symbols" ];
  };
}
