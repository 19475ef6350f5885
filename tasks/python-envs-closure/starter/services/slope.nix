{
  description = "Works out gradients.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "boto3>=1.12"
      "flask>=0.5"
      "geopandas>=1.0"
      "jinja2>=5.12"
      "matplotlib>=0.11"
      "numpy>=4.2,<5.3"
      "opentelemetry[grpc]>=1.9"
      "shapely>=2.11"
      "typing-extensions>=4.16"
      "xarray[io]>=0.9"
    ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "hypothesis>=6.0"
    ];
    dev = [
      "py-spy>=6.0,<8.0"
      "jupyterlab>=0.9,<0.16"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q2";
    tools = [
      "vim"
      "gdb"
    ];
  };
}
