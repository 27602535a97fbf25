<PAMDataset>
  <SRS>PROJCRS["a",AXIS["x",east,LENGTHUNIT["metre",1]],ID["EPSG",32633]]</SRS>
  <GeoTransform>500000, 30, 0, 4000090, 0, -30</GeoTransform>
  <PAMRasterBand band="1">
    <NoDataValue>9</NoDataValue>
    <UnitType>ft</UnitType>
    <Offset>10</Offset>
    <Scale>0.5</Scale>
  </PAMRasterBand>
</PAMDataset>
