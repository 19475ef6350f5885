{
  description = "Rates land for planting.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
    ];
    dependencies = [
      "flask>=0.3"
      "matplotlib>=0.7,<0.13"
      "numpy>=4.2"
      "opentelemetry>=1.8,<1.10"
      "packaging>=5.13"
      "pyproj>=0.2"
      "scikit-image>=4.10,<4.14"
      "sentry-sdk>=1.14"
      "shapely>=2.8"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2"
      "hypothesis>=2.8,<4.0"
    ];
    dev = [
      "ruff>=1.6"
      "jupyterlab>=0.8"
      "mypy>=5.7"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q1";
    groups = [ "test" ];
    pins = [
      "certifi>=2.1,<3.0"
      "typing-extensions>=4.14,<4.16"
    ];
    tools = [
      "gdb"
      "curl"
    ];
    overrides.opentelemetry.without = [ "tests" ];
  };
}
