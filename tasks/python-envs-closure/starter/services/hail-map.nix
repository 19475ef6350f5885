{
  description = "Maps hail damage.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
    ];
    dependencies = [
      "geopandas>=0.4,<0.6"
      "numba>=3.6,<3.8"
      "numpy>=4.3"
      "packaging>=5.13"
      "scikit-image>=4.10,<4.14"
      "scipy>=1.11"
      "shapely>=2.9"
      "tqdm>=4.14"
      "xarray[io]>=0.9"
    ];
  };

  groups = {
    test = [ "pytest>=1.2" ];
    dev = [
      "jupyterlab>=0.9,<0.11"
      "ipython>=1.5,<2.1"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q3";
    tools = [
      "gdb"
      "strace"
    ];
  };
}
