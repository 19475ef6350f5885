{
  description = "Interpolates soil samples.";

  project = {
    python = [
      "3.10"
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "dask>=1.1,<2.1"
      "flask>=0.5,<0.7"
      "h5py>=1.8"
      "numpy>=4.2,<5.2"
      "packaging>=5.13,<5.15"
      "requests>=1.1,<1.2"
      "scikit-image>=4.10"
      "shapely>=2.8"
      "xarray[io]>=0.9,<0.13"
    ];
  };

  groups = {
    test = [
      "pytest>=1.2,<1.3"
      "faker>=1.10"
    ];
    dev = [
      "ipython>=1.5,<2.1"
      "py-spy>=5.13,<6.0"
      "ruff>=1.6"
    ];
  };

  deploy = {
    python = "3.10";
    updated = "2024-Q2";
    tools = [
      "strace"
      "postgresql"
    ];
  };
}
