{
  description = "Fills the warehouse.";

  project = {
    python = [
      "3.11"
      "3.12"
      "3.13"
    ];
    dependencies = [
      "jinja2>=7.0"
      "openpyxl>=5.0"
      "pandas>=3.10"
      "plotly>=2.17"
      "protobuf>=5.10"
      "psycopg>=5.10"
      "pyspark>=0.7"
      "sqlalchemy>=0.6"
    ];
    programs = [
      "java"
      "pg-dump"
    ];
  };

  groups = {
    test = [
      "pytest>=1.6"
      "faker>=2.3"
    ];
    dev = [
      "ipython>=2.2"
      "jupyterlab>=0.14"
      "mypy>=5.13"
    ];
  };

  deploy = {
    python = "3.11";
    updated = "2025-Q4";
    groups = [ "dev" ];
    pins = [ "urllib3>=0.12" ];
  };
}
