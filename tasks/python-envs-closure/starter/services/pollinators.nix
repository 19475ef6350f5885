{
  description = "Maps forage for bees.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.12,<1.17"
      "fiona>=4.11,<4.13"
      "flask>=0.5,<0.7"
      "numpy>=4.2,<5.3"
      "pyproj>=1.0"
      "pyyaml>=1.8"
      "rasterio>=1.3,<2.0"
      "sentry-sdk>=1.15"
      "shapely>=2.9"
      "urllib3>=0.9"
    ];
  };

  groups = {
    test = [
      "pytest>=1.3,<1.6"
      "moto>=1.2"
    ];
    dev = [
      "py-spy>=5.13,<6.0"
      "ipython>=2.1"
    ];
  };

  deploy = {
    python = "3.12";
    updated = "2024-Q4";
    pins = [ "urllib3>=0.10,<0.12" ];
    tools = [
      "curl"
      "strace"
    ];
    overrides.shapely.without = [
      "symbols"
      "tests"
    ];
  };
}
