{
  cart = {
    runtime = "nodejs";
    stores = [ "redis" ];
  };
  stock = {
    runtime = "go";
    stores = [
      "postgresql"
      "redis"
    ];
  };
  crm = {
    runtime = "jdk";
    stores = [ "mysql" ];
  };
}
