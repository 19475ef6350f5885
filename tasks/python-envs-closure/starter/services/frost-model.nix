{
  description = "Maps cold hollows.";

  project = {
    python = [ "3.11" ];
    dependencies = [
      "boto3>=1.14"
      "dask>=1.1,<3.0"
      "flask>=0.3"
      "matplotlib>=0.11"
      "numba>=3.7,<3.9"
      "numpy>=4.2"
      "shapely>=2.11"
      "tqdm>=4.18"
      "urllib3>=0.10"
      "xarray[io]>=0.9,<0.18"
    ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "moto>=1.5"
      "hypothesis>=5.0"
    ];
    dev = [
      "ipython>=2.4"
      "mypy>=5.11"
      "ruff>=1.11"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q3";
    pins = [ "packaging>=6.0" ];
  };
}
