{
  description = "Rates low fields.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.12,<1.17"
      "fiona>=4.11,<4.13"
      "geopandas>=0.5,<1.2"
      "matplotlib>=0.9"
      "numpy>=4.2"
      "opentelemetry[grpc]>=1.9,<1.11"
      "rasterio>=1.4,<2.0"
      "scikit-image>=4.11"
      "shapely>=2.8"
      "typing-extensions>=4.14"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.5"
      "hypothesis>=3.0"
    ];
    dev = [ "ruff>=1.6,<1.9" ];
  };

  deploy = {
    python = "3.12";
    updated = "2024-Q3";
  };
}
