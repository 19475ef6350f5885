{
  description = "Plans collection rounds.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
    ];
    dependencies = [
      "fiona>=4.9"
      "flask>=0.3"
      "jinja2>=5.12,<7.1"
      "numpy>=4.3"
      "protobuf>=5.7"
      "pyproj>=0.2"
      "scikit-image>=4.10,<4.14"
      "scipy>=1.11,<1.13"
      "shapely>=2.8"
      "xarray[io]>=0.9,<0.15"
    ];
  };

  groups = {
    test = [ "pytest>=1.2,<1.3" ];
    dev = [ "jupyterlab>=0.8,<0.11" ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q2";
    groups = [ "test" ];
  };
}
