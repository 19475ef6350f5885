{
  cryptography = {
    buildInputs = [ "rust" ];
  };
  pydantic-core = {
    buildInputs = [ "rust" ];
  };
  orjson = {
    buildInputs = [ "rust" ];
  };
  psycopg = {
    fromSource = true;
  };
  confluent-kafka = {
    fromSource = true;
  };
  grpcio = {
    buildInputs = [ "cmake" ];
  };
  uvicorn = {
    extras = [ "standard" ];
  };
  celery = {
    extras = [
      "redis"
      "sqs"
    ];
  };
  django = {
    adds = [ "tzdata" ];
  };
  sqlalchemy = {
    without = [ "tests" ];
  };
}
