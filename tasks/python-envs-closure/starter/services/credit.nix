{
  description = "Rates new customers.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "click>=3.7"
      "fastapi>=4.15"
      "lightgbm>=4.12"
      "matplotlib>=0.7"
      "numba>=3.7"
      "opentelemetry[grpc]>=1.10"
      "pandas>=3.10"
      "pyarrow>=3.12"
      "scikit-learn>=5.12"
      "tqdm>=4.20"
      "xgboost>=5.1"
    ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "moto>=1.2"
      "faker>=2.4"
    ];
    dev = [
      "ipython>=2.2"
      "mypy>=5.13"
      "jupyterlab>=0.16"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q4";
  };
}
