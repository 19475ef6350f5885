{
  description = "Keeps field boundaries.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.14"
      "click>=3.4"
      "dask>=1.1"
      "geopandas>=1.0,<1.2"
      "numpy>=4.2"
      "opentelemetry[grpc]>=1.9"
      "rasterio>=1.6"
      "scipy>=1.13"
      "shapely>=2.11"
      "urllib3>=0.10"
      "xarray[io]>=0.9"
    ];
  };

  groups = {
    test = [
      "pytest>=1.3"
      "hypothesis>=5.0"
    ];
    dev = [ "ruff>=1.9,<1.13" ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q3";
    overrides.opentelemetry.without = [ "tests" ];
  };
}
