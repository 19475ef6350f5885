{
  description = "Forecasts moths.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "faiss>=2.4"
      "jinja2>=7.0"
      "lightgbm>=4.12"
      "matplotlib>=0.7"
      "pandas>=3.11"
      "pyyaml>=1.7"
      "scikit-learn>=5.12"
      "spacy>=5.7"
      "typing-extensions>=4.14,<6.0"
    ];
  };

  groups = {
    test = [ "pytest>=1.6" ];
    dev = [
      "jupyterlab>=0.14,<0.16"
      "ruff>=1.9,<1.13"
    ];
  };

  deploy = {
    python = "3.13";
    updated = "2025-Q3";
  };
}
