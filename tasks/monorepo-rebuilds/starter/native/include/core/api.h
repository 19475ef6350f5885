// The interface of libcore.

extern int core_merge_slot(int n);

extern int core_scale_slot(int n);

extern int core_adjust_distance(int n);

extern int core_round_distance(int n);

extern int core_scale_load(int n);

extern int core_merge_load(int n);
