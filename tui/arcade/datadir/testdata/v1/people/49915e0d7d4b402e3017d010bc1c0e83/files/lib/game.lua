private = 1
