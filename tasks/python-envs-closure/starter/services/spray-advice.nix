{
  description = "Times treatments.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "faiss>=2.4"
      "jinja2>=5.13"
      "lightgbm>=4.11"
      "matplotlib>=0.9,<0.13"
      "numba>=3.6"
      "onnxruntime>=0.5,<1.2"
      "pandas>=3.8,<3.11"
      "scikit-learn>=5.13"
      "tqdm>=4.14,<4.20"
      "typing-extensions>=4.14"
      "xgboost>=5.0"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "faker>=1.10"
      "hypothesis>=4.0,<5.0"
    ];
    dev = [
      "jupyterlab>=0.11,<0.12"
      "ipython>=2.1"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2024-Q4";
    groups = [ "test" ];
  };
}
