{
  description = "Tells varieties apart.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "fastapi>=4.18"
      "numpy>=5.2"
      "opencv-python>=5.8"
      "opentelemetry[grpc]>=1.9"
      "pyyaml>=1.8"
      "requests>=1.1"
      "scikit-image>=4.11"
      "torch>=4.0"
      "transformers>=3.2"
    ];
  };

  groups = {
    test = [ "pytest>=1.5" ];
    dev = [
      "py-spy>=7.0"
      "ipython>=2.4"
      "mypy>=5.13"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2025-Q3";
    groups = [ "test" ];
    pins = [
      "certifi>=4.0"
      "packaging>=6.0"
    ];
    overrides.opentelemetry.without = [ "tests" ];
  };
}
