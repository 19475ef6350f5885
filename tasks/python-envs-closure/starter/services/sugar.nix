{
  description = "Predicts sweetness.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "fastapi>=4.15"
      "lightgbm>=4.11"
      "opentelemetry>=1.9,<1.12"
      "pandas>=3.10,<3.11"
      "prophet>=4.4"
      "pyarrow>=3.10"
      "requests>=1.1"
      "scikit-learn>=5.13,<5.16"
      "spacy>=5.8,<5.12"
    ];
  };

  groups = {
    test = [
      "pytest>=1.3"
      "hypothesis>=4.0"
      "moto>=1.2"
    ];
    dev = [
      "ruff>=1.7"
      "jupyterlab>=0.12,<0.16"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2025-Q1";
    overrides.spacy.without = [ "symbols" ];
  };
}
