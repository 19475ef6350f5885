{
  description = "Imports satellite scenes.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.17"
      "fiona>=4.11"
      "flask>=0.7"
      "geopandas>=0.5"
      "numpy>=5.2"
      "pyyaml>=1.8"
      "rasterio>=1.3"
      "scipy>=1.11"
      "shapely>=2.11"
      "tqdm>=4.14"
      "urllib3>=0.10"
    ];
    fromSource = [ "rasterio" ];
  };

  groups = {
    test = [ "pytest>=1.6" ];
    dev = [
      "jupyterlab>=0.14"
      "ipython>=2.4"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q4";
    groups = [ "test" ];
    pins = [ "numpy>=5.3" ];
  };
}
