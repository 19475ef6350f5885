{
  PodDisruptionBudget = {
    metadata = "ObjectMeta";
    spec = "BudgetSpec!";
  };
  BudgetSpec = {
    selector = "LabelSelector!";
    maxUnavailable = "intOrString!";
    unhealthyPodEvictionPolicy = "str";
  };
  ResourceQuota = {
    metadata = "ObjectMeta";
    spec = "QuotaSpec!";
  };
  QuotaSpec = {
    hard = "{quantity}";
    scopes = "[str]";
  };
}
