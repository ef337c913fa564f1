-- title: Counter
cartdata("runs") dset(0, dget(0) + 1)
function _draw() cls() print("RUN " .. dget(0) .. ".", 4, 60, 12) end
