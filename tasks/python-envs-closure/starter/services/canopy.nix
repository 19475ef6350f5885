{
  description = "Measures leaf cover.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "geopandas>=1.1"
      "numpy>=4.2"
      "pyproj>=1.0"
      "pyyaml>=1.7"
      "scikit-image>=4.13"
      "sentry-sdk>=1.17"
      "shapely>=3.0"
      "urllib3>=0.10"
      "xarray[io]>=0.9,<0.18"
    ];
  };

  groups = {
    test = [ "pytest>=1.3" ];
    dev = [
      "py-spy>=6.0"
      "jupyterlab>=0.14,<0.16"
      "ipython>=2.4"
    ];
  };

  deploy = {
    python = "3.13";
    updated = "2025-Q3";
  };
}
