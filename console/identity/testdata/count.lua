-- script: lua
pmem(0, pmem(0) + 1)
function TIC() end
