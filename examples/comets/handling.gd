extends Resource

@export_range(50, 800, 1, "suffix:px/s") var top_speed := 300.0
@export_range(200, 8000, 1, "suffix:px/s²") var acceleration := 3000.0
