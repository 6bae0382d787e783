//! Fetching the files that people upload.

use crate::chat::protocol::{Front, Result, Upload, refuse, require};

pub(crate) async fn download(
    front: &dyn Front,
    upload: &Upload,
    most_mib: usize,
) -> Result<Vec<u8>> {
    let limit = most_mib << 20;
    require!(upload.size <= limit, refuse!("refuse-file-too-large", limit = most_mib));
    let bytes = front.download(upload, limit + 1).await.map_err(|failure| {
        tracing::warn!(%failure, "could not fetch a file");
        refuse!("refuse-no-file")
    })?;
    require!(bytes.len() <= limit, refuse!("refuse-file-too-large", limit = most_mib));
    Ok(bytes)
}
