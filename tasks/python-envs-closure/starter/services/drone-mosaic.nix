{
  description = "Stitches aerial photographs.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.14"
      "fiona>=4.12"
      "geopandas>=1.0"
      "matplotlib>=0.9"
      "numba>=3.7"
      "numpy>=4.2,<5.3"
      "pyyaml>=1.8"
      "requests>=1.1"
      "scipy>=1.12"
      "shapely>=2.11"
      "urllib3>=0.12"
    ];
  };

  groups = {
    test = [
      "pytest>=1.5"
      "faker>=2.1"
      "hypothesis>=6.0"
    ];
    dev = [
      "mypy>=5.13"
      "ipython>=2.4"
      "ruff>=1.7"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q2";
  };
}
