function _draw() end
