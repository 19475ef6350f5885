{
  description = "Imports forecasts.";

  project = {
    python = [
      "3.11"
      "3.12"
    ];
    dependencies = [
      "boto3>=1.16"
      "click>=3.4"
      "geopandas>=0.5"
      "numba>=3.6"
      "numpy>=4.3"
      "protobuf>=5.11"
      "pyproj>=1.2"
      "scikit-image>=4.13"
      "scipy>=1.11"
      "shapely>=2.11"
    ];
  };

  groups = {
    test = [ "pytest>=1.3" ];
    dev = [
      "ruff>=1.6,<1.11"
      "py-spy>=6.0"
      "mypy>=5.10"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q2";
    pins = [
      "typing-extensions>=4.16,<5.0"
      "urllib3>=0.12"
    ];
  };
}
