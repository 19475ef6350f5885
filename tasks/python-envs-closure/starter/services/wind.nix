{
  description = "Models spray drift.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "click>=3.4"
      "fiona>=4.12"
      "flask>=0.3,<0.8"
      "matplotlib>=0.9"
      "numpy>=4.2"
      "rasterio>=1.3"
      "scipy>=1.12"
      "shapely>=2.9"
      "tqdm>=4.16"
    ];
  };

  groups = {
    test = [ "pytest>=1.5,<1.6" ];
    dev = [
      "ipython>=1.5,<2.2"
      "mypy>=5.10,<5.13"
      "ruff>=1.7,<1.9"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2024-Q4";
    pins = [ "certifi>=4.0" ];
    overrides.rasterio.without = [ "symbols" ];
  };
}
