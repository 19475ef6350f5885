{
  description = "Predicts arrivals.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "fastapi>=4.15,<6.0"
      "matplotlib>=0.9"
      "numba>=3.6,<3.8"
      "pandas>=3.10"
      "prophet>=4.4,<5.2"
      "protobuf>=5.9"
      "pyyaml>=1.7"
      "scikit-learn>=5.13"
      "typing-extensions>=4.14"
      "xgboost>=5.1"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "hypothesis>=5.0"
    ];
    dev = [ "ipython>=2.4" ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q2";
    groups = [ "dev" ];
  };
}
